import { useState } from "react";
import { request } from "../../../api/request";
import { t } from "../../../messages/order";
import { pdfFile, saveFile } from "../../../ui/download";
import { Icon } from "../../../ui/Icon";
import { Notice } from "../../../ui/Notice";
import { CalendarFileDocument, TicketsPdfDocument } from "../../operations.gen";
import { failureText } from "../../useSending";

export function Downloads({ slug, secret }: { slug: string; secret: string }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function pdf() {
    const base64 = (await request(TicketsPdfDocument, { secret })).order?.ticketsPdf;
    return base64 ? pdfFile(base64, t.tickets.pdfFile(slug)) : undefined;
  }

  async function calendar() {
    const text = (await request(CalendarFileDocument, { secret })).order?.calendarFile;
    return text ? new File([text], `${slug}.ics`, { type: "text/calendar" }) : undefined;
  }

  async function download(fetchFile: () => Promise<File | undefined>) {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      const file = await fetchFile();
      if (file) saveFile(file);
      else setProblem(t.tickets.noPdf);
    } catch (error) {
      setProblem(failureText(error));
    }
    setBusy(false);
  }

  return (
    <>
      <div className="ticket-files">
        <button type="button" className="button" aria-disabled={busy} onClick={() => void download(pdf)}>
          <Icon name="download" />
          {t.tickets.pdf}
        </button>
        <button type="button" className="button" aria-disabled={busy} onClick={() => void download(calendar)}>
          <Icon name="calendar" />
          {t.tickets.calendar}
        </button>
      </div>
      {problem && <Notice>{problem}</Notice>}
    </>
  );
}
