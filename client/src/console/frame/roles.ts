import type { StaffRole } from "../operations.gen";

export const owners: readonly StaffRole[] = ["OWNER"];
export const managers: readonly StaffRole[] = [...owners, "MANAGER"];
export const sellers: readonly StaffRole[] = [...managers, "BOX_OFFICE"];
export const allRoles: readonly StaffRole[] = [...sellers, "DOOR"];
