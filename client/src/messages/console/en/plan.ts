export const planTexts = {
  plan: { title: "Plan" },
};
