import type { OrderDetailFragment, StaffRole } from "../operations.gen";

export type Line = OrderDetailFragment["lines"][number];

export interface OrderProps {
  order: OrderDetailFragment;
  role: StaffRole;
  onChanged: () => void;
}

/** A dialog that changes an order. */
export interface ChangeProps {
  order: OrderDetailFragment;
  onClose: () => void;
  onDone: () => void;
}
