import { useState } from "react";
import { t } from "../../messages/console";
import { Icon } from "../../ui/Icon";
import { mutate, useStaffQuery } from "../api/staff";
import type { EventPageProps } from "../frame/page";
import { Form } from "../kit/Form";
import { Heading } from "../kit/Heading";
import { Loaded } from "../kit/Loaded";
import { reasonOf, useForm } from "../kit/useForm";
import { EventPricesDocument, type CategoryPricesFragment, SetCategoriesDocument } from "../operations.gen";
import { CategoryCard } from "./CategoryCard";
import {
  mostCategories,
  newCategory,
  pricesInput,
  slipsInPrices,
  typedCategories,
  type TypedCategory,
} from "./priceList";
import { useStep } from "./useStep";
import "./setup.css";

const hasInput = /^categories\.\d+\.(ticketTypes\.\d+\.)?(name|color|price)$/;
const rowsIn = (categories: TypedCategory[]) => categories.flatMap(({ ticketTypes }) => ticketTypes).length;

export function PricesPage(props: EventPageProps) {
  const query = useStaffQuery(EventPricesDocument, { slug: props.event.slug });
  return (
    <>
      <Heading
        title={t.prices.title}
        lead={props.event.draft ? t.prices.lead : `${t.prices.lead} ${t.prices.fromNowOn}`}
      />
      <Loaded query={query}>
        {({ event }) => event && <PricesForm {...props} loaded={event.categories} />}
      </Loaded>
    </>
  );
}

function PricesForm({ loaded, ...page }: EventPageProps & { loaded: CategoryPricesFragment[] }) {
  const { event } = page;
  const step = useStep("/prices", page);
  const [saved, setSaved] = useState({ categories: typedCategories(loaded) });
  const form = useForm(saved);
  const { categories } = form.values;
  const general = form.problems.filter(({ field }) => !hasInput.test(field ?? ""));

  function change(next: TypedCategory[]) {
    // Problems go by position, so after a removal they would stand beside the wrong field.
    if (rowsIn(next) < rowsIn(categories)) form.setProblems([]);
    form.bind("categories").onChange(next);
  }

  async function save() {
    const slips = slipsInPrices(categories);
    form.setProblems(slips);
    if (slips.length > 0) return;
    const input = { eventId: event.id, categories: pricesInput(categories) };
    const stored = (await form.run(() => mutate(SetCategoriesDocument, input)))?.event;
    if (!stored) return;
    // What was new has an id now.
    const next = { categories: typedCategories(stored.categories) };
    setSaved(next);
    form.reset(next);
    step.saved();
  }

  const undo = form.values !== saved && (
    <button type="button" className="button" onClick={() => form.reset(saved)}>
      {t.settings.discard}
    </button>
  );
  return (
    <Form
      form={{ ...form, general }}
      className="form-width"
      submit={step.submit}
      onSubmit={save}
      aside={undo}
    >
      {categories.map((category, at) => (
        <CategoryCard
          key={at}
          number={at + 1}
          category={category}
          currency={event.currency}
          errorAt={(path) =>
            reasonOf(form.problems.find(({ field }) => field === `categories.${at}.${path}`))
          }
          onChange={(changed) => change(categories.with(at, changed))}
          onRemove={categories.length > 1 ? () => change(categories.toSpliced(at, 1)) : undefined}
        />
      ))}
      {categories.length < mostCategories && (
        <button
          type="button"
          className="button"
          onClick={() => change([...categories, newCategory(categories)])}
        >
          <Icon name="plus" />
          {t.prices.add}
        </button>
      )}
    </Form>
  );
}
