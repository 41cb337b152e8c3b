import { useState } from "react";
import { useLocation } from "wouter";
import { t } from "../../messages/console";
import type { EventPageProps } from "../frame/page";
import { eventLink } from "../frame/paths";
import { ChoiceField } from "../kit/ChoiceField";
import { Heading } from "../kit/Heading";
import { announce } from "../kit/Toast";
import { Copies, type Copy } from "./Copies";
import { CopyForm } from "./CopyForm";
import "../setup/setup.css";

const kinds = (["once", "many"] as const).map((value) => ({ value, ...t.copying.kinds[value] }));

export function CopyPage({ event }: EventPageProps) {
  const [, navigate] = useLocation();
  const [kind, setKind] = useState<"once" | "many">("once");
  const [copies, setCopies] = useState<Copy[]>();

  function copied(made: Copy[]) {
    announce(t.copying.copied);
    if (made.length === 1 && made[0]) navigate(eventLink(made[0].slug, "/publish"));
    else setCopies(made);
  }

  if (copies) return <Copies copies={copies} />;
  return (
    <>
      <Heading title={t.copying.title} lead={t.copying.lead} />
      <div className="card panel stack form-width">
        <ChoiceField label={t.copying.kind} options={kinds} value={kind} onChange={setKind} />
        <CopyForm key={kind} event={event} many={kind === "many"} onCopied={copied} />
      </div>
    </>
  );
}
