import { Link, Redirect, Route, Switch } from "wouter";
import { t } from "../../messages/console";
import { Placeholder } from "../../ui/Placeholder";
import { useStaffQuery } from "../api/staff";
import type { PageProps } from "../frame/page";
import { NotFound } from "../frame/Pages";
import { homeLink } from "../frame/paths";
import { Heading } from "../kit/Heading";
import { Loaded } from "../kit/Loaded";
import { type AccountFragment as Account, AccountsDocument } from "../operations.gen";
import { accountName } from "./account";
import { AccountPage } from "./AccountPage";
import { ImportPage } from "./ImportPage";
import "./bank.css";

export function BankPage({ role }: PageProps) {
  const query = useStaffQuery(AccountsDocument, {});
  return (
    <Loaded query={query}>
      {({ bankAccounts: accounts }) => (
        <Switch>
          {accounts.map((account) => (
            <Route key={account.iban} path={`/${account.iban}`} nest>
              <OneAccount key={account.iban} account={account} accounts={accounts} role={role} />
            </Route>
          ))}
          <Route path="/">
            {accounts[0] ? (
              <Redirect to={`/${accounts[0].iban}`} replace />
            ) : (
              <Placeholder icon="bank" {...t.bank.none} />
            )}
          </Route>
          <Route component={NotFound} />
        </Switch>
      )}
    </Loaded>
  );
}

function OneAccount({ account, accounts, role }: PageProps & { account: Account; accounts: Account[] }) {
  return (
    <Switch>
      <Route path="/">
        <Heading top title={t.bank.title} lead={t.bank.lead(accountName(account))}>
          <Link href="/import" className="button primary">
            {t.statement.title}
          </Link>
        </Heading>
        {accounts.length > 1 && (
          <nav className="buttons accounts" aria-label={t.bank.accounts}>
            {accounts.map((each) => (
              <Link
                key={each.iban}
                href={`${homeLink}/bank/${each.iban}`}
                className="button small"
                aria-current={each === account ? "page" : undefined}
              >
                {accountName(each)}
              </Link>
            ))}
          </nav>
        )}
        <AccountPage account={account} role={role} />
      </Route>
      <Route path="/import">
        <ImportPage account={account} />
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
