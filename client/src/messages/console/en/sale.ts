export const saleTexts = {
  boxOffice: { title: "Box office" },
  reports: { title: "Reports" },
};
