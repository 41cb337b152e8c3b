import { createElement, type ReactNode, useContext, useId } from "react";
import { SectionHeading } from "./sectionHeading";

interface Props {
  title: string;
  lead?: string;
  buttons?: ReactNode;
  children?: ReactNode;
}

/** A titled part of a page. */
export function Section({ title, lead, buttons, children }: Props) {
  const id = useId();
  const heading = createElement(useContext(SectionHeading), { id }, title);
  return (
    <section className="section" aria-labelledby={id}>
      <header className="toolbar">
        <div>
          {heading}
          {lead && <p className="soft">{lead}</p>}
        </div>
        {buttons && <div className="buttons">{buttons}</div>}
      </header>
      {children}
    </section>
  );
}
