import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import "graphiql/style.css";
import { endpoint, socketUrl } from "../api/endpoint";
import { mount } from "../ui/mount";
import { examples } from "./examples";
import "./explorer.css";
import { beginVisit } from "./visit";

const fetcher = createGraphiQLFetcher({
  url: endpoint,
  subscriptionUrl: socketUrl(),
  enableIncrementalDelivery: false,
});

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
