import { useState } from "react";
import { Route, Switch, useLocation, useSearchParams } from "wouter";
import { t } from "../../messages/console";
import type { EventPageProps } from "../frame/page";
import { NotFound } from "../frame/Pages";
import { BackLink } from "../kit/BackLink";
import { OrderList } from "./OrderList";
import { OrderPage } from "./OrderPage";
import "./orders.css";

export function OrdersPage({ event, role }: EventPageProps) {
  // Kept here, so that the way back from an order leads to the same page of the same search.
  const [lastList, setLastList] = useState("/");
  const [location] = useLocation();
  const [address] = useSearchParams();
  const list = address.size > 0 ? `/?${address.toString()}` : "/";
  if (location === "/" && list !== lastList) setLastList(list);
  return (
    <Switch>
      <Route path="/">
        <OrderList event={event} role={role} />
      </Route>
      <Route path="/:id">
        {({ id }) => (
          <>
            <BackLink href={lastList}>{t.orders.back}</BackLink>
            <OrderPage key={id} eventId={event.id} orderId={id} role={role} />
          </>
        )}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
