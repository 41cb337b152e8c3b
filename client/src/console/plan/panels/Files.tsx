import { t } from "../../../messages/console";
import { useAction } from "../../api/useAction";
import { DownloadButton } from "../../kit/DownloadButton";
import { FileDrop } from "../../kit/FileDrop";
import { Problems } from "../../kit/Form";
import { announce } from "../../kit/Toast";
import { type Editor, isUnsaved } from "../editor";
import { addPicture, fetchFile, importFile } from "../server";
import type { PanelProps } from "./props";

export function Files({ editor, state }: PanelProps) {
  const words = t.plan.file;
  const action = useAction();
  async function take(file: File) {
    if (await action.run(() => importFile(editor, file))) announce(words.imported);
  }
  return (
    <div className="stack">
      <FileDrop label={words.choose} accept=".json,application/json" onFile={(file) => void take(file)}>
        <p className="soft" role="status">
          {action.busy ? words.reading : words.importLead}
        </p>
      </FileDrop>
      <Problems problems={action.problems} />
      <p className="soft">{words.pretixTables}</p>
      <DownloadButton
        name={`${editor.event.slug}-plan.json`}
        type="application/json"
        fetchText={() => fetchFile(editor)}
      >
        {words.download}
      </DownloadButton>
      {isUnsaved(state) && <p className="soft">{words.withoutChanges}</p>}
    </div>
  );
}

export function PictureChoice({ editor }: { editor: Editor }) {
  const words = t.plan.picture;
  const action = useAction();
  return (
    <div className="stack">
      <FileDrop
        label={words.choose}
        accept="image/jpeg,image/png,image/gif,image/webp"
        onFile={(file) => void action.run(() => addPicture(editor, file))}
      >
        <p className="soft" role="status">
          {action.busy ? t.plan.file.reading : words.lead}
        </p>
      </FileDrop>
      <Problems problems={action.problems} />
    </div>
  );
}
