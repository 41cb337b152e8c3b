import { Link } from "wouter";
import { Icon } from "../../ui/Icon";

/** Leads from an address below a page to the page itself. */
export function BackLink({ href = "/", children }: { href?: string; children: string }) {
  return (
    <Link href={href} className="back-link screen-only">
      <Icon name="back" />
      {children}
    </Link>
  );
}
