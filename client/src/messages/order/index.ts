// The texts of an order's page and of finding it again, apart from the shop's so that they load with them.
import { t as shop } from "..";
import { inLanguage } from "../language";

export { format } from "..";

const own = await inLanguage({
  en: async () => (await import("./en")).en,
  cs: async () => (await import("./cs")).cs,
  de: async () => (await import("./de")).de,
});

export const t = { ...own, common: shop.common };
