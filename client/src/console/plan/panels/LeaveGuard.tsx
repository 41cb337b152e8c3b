import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { t } from "../../../messages/console";
import { consolePath } from "../../frame/paths";
import { Modal } from "../../kit/Modal";
import type { Editor } from "../editor";
import { save } from "../server";
import { discard } from "../unsaved";

/** Asks before a link leads to another page of the console. For all other ways out the browser asks. */
export function LeaveGuard({ editor }: { editor: Editor }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    function intercept(event: MouseEvent) {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (!link.pathname.startsWith(consolePath) || link.pathname === location.pathname) return;
      event.preventDefault();
      event.stopPropagation();
      setAddress(link.pathname + link.search);
    }
    addEventListener("click", intercept, true);
    return () => removeEventListener("click", intercept, true);
  }, []);
  if (address === undefined) return null;

  const leave = () => {
    discard(editor);
    navigate(address);
  };
  async function saveAndLeave() {
    setAddress(undefined);
    if (await save(editor)) leave();
  }
  return (
    <Modal title={t.plan.leave.title} onClose={() => setAddress(undefined)}>
      <div className="stack">
        <p>{t.plan.leave.lead}</p>
        <button type="button" className="button primary" onClick={() => void saveAndLeave()}>
          {t.plan.leave.save}
        </button>
        <button type="button" className="button danger" onClick={leave}>
          {t.plan.leave.discard}
        </button>
        <button type="button" className="button" onClick={() => setAddress(undefined)}>
          {t.plan.leave.stay}
        </button>
      </div>
    </Modal>
  );
}
