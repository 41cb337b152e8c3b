import { Link, Route, Switch } from "wouter";
import { t } from "../../messages/console";
import { Icon } from "../../ui/Icon";
import { keepToken } from "../api/session";
import { staffRequest, useStaffQuery } from "../api/staff";
import { useAction } from "../api/useAction";
import { Loaded } from "../kit/Loaded";
import { Toast } from "../kit/Toast";
import { MeDocument, SignOutDocument } from "../operations.gen";
import { topPages } from "../pages";
import { EventFrame } from "./EventFrame";
import { openTo } from "./page";
import { CurrentPage, Tabs } from "./Pages";
import { homeLink } from "./paths";
import "./frame.css";

/** What stands round every page of someone who is signed in. */
export function Frame() {
  const query = useStaffQuery(MeDocument, {});
  const me = query.data?.me;
  const leaving = useAction();

  async function signOut() {
    await leaving.run(async () => (await staffRequest(SignOutDocument, {})).signOut);
    // Also when the server is out of reach: this may be a computer that others use.
    keepToken(undefined);
  }

  if (!me) return <Loaded query={query}>{() => null}</Loaded>;
  const { role } = me;
  return (
    <>
      <header className="curtain top-bar screen-only">
        <div className="column">
          <Link href={homeLink} className="brand">
            <Icon name="ticket" />
            {t.frame.name}
          </Link>
          <Tabs label={t.frame.sections} pages={openTo(role, topPages)} />
          <span className="staff-name">{me.name}</span>
          <button type="button" aria-disabled={leaving.busy} onClick={() => void signOut()}>
            {t.frame.signOut}
          </button>
        </div>
      </header>
      <Switch>
        <Route path="/e/:slug" nest>
          {({ slug }) => <EventFrame key={slug} slug={slug} role={role} />}
        </Route>
        <Route>
          <CurrentPage pages={topPages} given={{ role }} />
        </Route>
      </Switch>
      <Toast />
    </>
  );
}
