import { GraphiQL } from "graphiql";
import "graphiql/style.css";

import { mount } from "../ui/mount";
import { examples } from "./examples";
import "./explorer.css";
import { fetcher } from "./fetcher";
import { beginVisit } from "./visit";

void beginVisit().then(({ demoEventId, headers }) =>
  mount(
    <GraphiQL
      fetcher={fetcher}
      defaultTabs={examples(demoEventId)}
      defaultHeaders={headers}
      defaultEditorToolsVisibility="variables"
    >
      <GraphiQL.Logo>Usher API</GraphiQL.Logo>
    </GraphiQL>,
  ),
);
