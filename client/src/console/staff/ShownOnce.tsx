import { t } from "../../messages/console";
import { Copyable } from "../../ui/Copyable";
import { Modal } from "../kit/Modal";

interface Props {
  title: string;
  lead: string;
  label: string;
  secret: string;
  onClose: () => void;
}

/** A secret that the server does not keep. */
export function ShownOnce({ title, lead, label, secret, onClose }: Props) {
  return (
    <Modal title={title} onClose={onClose}>
      <div className="stack">
        <p>{lead}</p>
        <dl>
          <Copyable label={label} value={secret} />
        </dl>
        <button type="button" className="button primary" onClick={onClose}>
          {t.kit.done}
        </button>
      </div>
    </Modal>
  );
}
