// A browser may first ask the user, and read the address only then.
const addressKeptMs = 60_000;

/** Saves what is at an address without leaving the page. With no name, the server's is taken. */
export function download(address: string, name = "") {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

export function saveFile(file: File) {
  const address = URL.createObjectURL(file);
  download(address, file.name);
  setTimeout(() => URL.revokeObjectURL(address), addressKeptMs);
}

export function pdfFile(base64: string, name: string): File {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new File([bytes], name, { type: "application/pdf" });
}
