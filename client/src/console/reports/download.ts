/** Saves what is at an address without leaving the page. With no name, the server's is taken. */
export function download(address: string, name = "") {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}
