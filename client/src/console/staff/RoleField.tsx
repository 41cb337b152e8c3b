import { t } from "../../messages/console";
import { allRoles } from "../frame/roles";
import { ChoiceField } from "../kit/ChoiceField";
import type { Binding } from "../kit/useForm";
import type { StaffRole } from "../operations.gen";

const options = allRoles.map((value) => ({ value, ...t.roles[value] }));

export function RoleField(props: Binding<StaffRole>) {
  return <ChoiceField label={t.staff.role} options={options} {...props} />;
}
