export function BoxOfficePage() {
  return null;
}
