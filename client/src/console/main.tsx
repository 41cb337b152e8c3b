// The organiser's console at /admin. pages.ts lists what is in it.
import "../ui/styles";
import "./kit/kit.css";
import { Router } from "wouter";
import { CrashBoundary } from "../ui/CrashBoundary";
import { mount } from "../ui/mount";
import { Entrance } from "./access/Entrance";
import { watchLinks } from "./access/links";
import { Frame } from "./frame/Frame";
import { consolePath } from "./frame/paths";

watchLinks();
mount(
  <CrashBoundary>
    <Router base={consolePath}>
      <Entrance>
        <Frame />
      </Entrance>
    </Router>
  </CrashBoundary>,
);
