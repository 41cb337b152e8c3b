import { useState } from "react";
import { Link, Route, Switch, useLocation, useSearchParams } from "wouter";
import { t } from "../../messages/console";
import { Icon } from "../../ui/Icon";
import type { EventPageProps } from "../frame/page";
import { NotFound } from "../frame/Pages";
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
            <Link href={lastList} className="back-link">
              <Icon name="back" />
              {t.orders.back}
            </Link>
            <OrderPage key={id} eventId={event.id} orderId={id} role={role} />
          </>
        )}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
