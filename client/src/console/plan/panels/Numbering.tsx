import { useState } from "react";
import { t } from "../../../messages/console";
import { CheckField, TextField } from "../../kit/fields";
import type { Editor } from "../editor";
import { chosenIn, isGroup } from "../model/drawing";
import { seriesFrom } from "../model/labels";
import {
  type GroupOrder,
  groupOrders,
  numberGroups,
  numberSeats,
  type SeatOrder,
  seatOrders,
} from "../model/numbering";
import { Choice } from "./fields";
import { optionsOf } from "./props";

interface Rule<Order> {
  wanted: boolean;
  first: string;
  inTwos: boolean;
  order: Order;
}

const seriesOf = ({ first, inTwos }: Rule<string>) => seriesFrom(first.trim(), inTwos ? 2 : 1);

export function Numbering({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const words = t.plan.numbering;
  const chosen = chosenIn(editor.drawing, editor.selection).items.filter(isGroup);
  const first = chosen.every(({ type }) => type === "ROW") ? "A" : "1";
  const [groups, setGroups] = useState<Rule<GroupOrder>>({
    wanted: chosen.length > 1,
    first,
    inTwos: false,
    order: "across",
  });
  const [seats, setSeats] = useState<Rule<SeatOrder>>({
    wanted: chosen.length === 1,
    first: "1",
    inTwos: false,
    order: "forwards",
  });

  function apply() {
    const [groupSeries, seatSeries] = [seriesOf(groups), seriesOf(seats)];
    if ((groups.wanted && !groupSeries) || (seats.wanted && !seatSeries)) return;
    editor.edit((drawing, selection) => {
      const named =
        groups.wanted && groupSeries ? numberGroups(drawing, selection, groupSeries, groups.order) : drawing;
      return seats.wanted && seatSeries ? numberSeats(named, selection, seatSeries, seats.order) : named;
    });
    onClose();
  }

  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <RuleFields
        title={words.groups}
        rule={groups}
        onChange={setGroups}
        orders={optionsOf(groupOrders, words.groupOrders)}
      />
      <RuleFields
        title={words.seats}
        rule={seats}
        onChange={setSeats}
        orders={optionsOf(seatOrders, words.seatOrders)}
      />
      <button className="button primary">{words.apply}</button>
    </form>
  );
}

interface RuleProps<Order> {
  title: string;
  rule: Rule<Order>;
  orders: { value: Order; label: string }[];
  onChange: (rule: Rule<Order>) => void;
}

function RuleFields<Order extends string>({ title, rule, orders, onChange }: RuleProps<Order>) {
  const words = t.plan.numbering;
  const series = seriesOf(rule);
  return (
    <div className="plan-rule" role="group" aria-label={title}>
      <CheckField label={title} value={rule.wanted} onChange={(wanted) => onChange({ ...rule, wanted })} />
      {rule.wanted && (
        <>
          <TextField
            label={words.first}
            hint={series && words.sample([0, 1, 2].map(series))}
            error={series ? undefined : words.noSeries}
            value={rule.first}
            onChange={(first) => onChange({ ...rule, first })}
          />
          <Choice
            label={words.order}
            value={rule.order}
            options={orders}
            onChange={(order) => onChange({ ...rule, order })}
          />
          <CheckField
            label={words.inTwos}
            value={rule.inTwos}
            onChange={(inTwos) => onChange({ ...rule, inTwos })}
          />
        </>
      )}
    </div>
  );
}
