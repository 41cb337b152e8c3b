import { createContext } from "react";

/** The element for a section's title. An event's name above a page pushes it down a level. */
export const SectionHeading = createContext<"h2" | "h3">("h2");
