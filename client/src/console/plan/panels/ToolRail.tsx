import { t } from "../../../messages/console";
import { railTools, toolKeys } from "../commands";
import type { Editor } from "../editor";
import type { Tool } from "../model/tools";
import { GlyphButton } from "./Glyph";

export function ToolRail({ editor, tool }: { editor: Editor; tool: Tool }) {
  return (
    <div className="plan-tools" role="group" aria-label={t.plan.toolsName}>
      {railTools.map((each) => (
        <GlyphButton
          key={each}
          worded
          glyph={each}
          label={t.plan.tools[each]}
          shortcut={toolKeys[each]}
          pressed={each === tool}
          onClick={() => editor.choose(each)}
        />
      ))}
    </div>
  );
}
