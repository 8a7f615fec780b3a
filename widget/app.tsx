import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WidgetConfig } from "../src/channels/widget/config.ts";
import type { Fact } from "../src/client/index.ts";
import { Introduction } from "./chat/introduction.tsx";
import { Panel } from "./chat/panel.tsx";
import { type Widget, WidgetContext } from "./context.ts";
import type { Conversation } from "./conversation/conversation.ts";
import type { Memory } from "./conversation/memory.ts";
import { Icon } from "./icon.tsx";
import type { Options } from "./options.ts";
import { SourceDialog } from "./source/source-dialog.tsx";
import { WORDING } from "./wording.ts";

interface Props {
  options: Options;
  memory: Memory;
  conversation: Conversation;
}

export function App({ options, memory, conversation }: Props): JSX.Element {
  const { server, layout } = options;
  const isFloating = layout === "floating";
  const [state, setState] = useState(conversation.state);
  const [config, setConfig] = useState<WidgetConfig>();
  const [isOpen, setOpen] = useState(!isFloating || (memory.get("open") ?? options.open));
  const [source, setSource] = useState<{ fact: Fact; anchor: Element }>();
  const launcher = useRef<HTMLButtonElement>(null);
  const wasToggled = useRef(false);

  useLayoutEffect(() => conversation.subscribe(() => setState(conversation.state())), []);
  // A visitor who never opens the chat costs the server nothing but the script.
  useEffect(() => {
    if (isOpen) conversation.begin();
    else if (wasToggled.current) launcher.current?.focus();
  }, [isOpen]);
  // The privacy line depends on this, so a failed load is tried again with each reply.
  useEffect(() => {
    if (isOpen && !config) loadConfig(server).then(setConfig, () => undefined);
  }, [isOpen, state.exchanges.findLast(({ output }) => output)?.id]);

  const language = state.language ?? state.exchanges.findLast(({ output }) => output)?.output?.language ?? "ko";
  const say = WORDING[language];
  const showSource: Widget["showSource"] = (fact, anchor) => setSource({ fact, anchor });

  function toggle(open: boolean): void {
    wasToggled.current = true;
    memory.set("open", open);
    setOpen(open);
  }

  const Frame = layout === "page" ? "main" : "div";
  return (
    <WidgetContext.Provider value={{ server, config, conversation, language, say, showSource }}>
      <Frame class={`widget ${layout}`} lang={language}>
        {layout === "page" && <Introduction />}
        {isOpen ? (
          <Panel
            state={state}
            takesFocus={wasToggled.current || layout === "page"}
            onClose={isFloating ? () => toggle(false) : undefined}
          />
        ) : (
          <button ref={launcher} class="launcher" onClick={() => toggle(true)}>
            <Icon name="chat" />
            {say.launcher}
          </button>
        )}
        {source && <SourceDialog {...source} onClose={() => setSource(undefined)} />}
      </Frame>
    </WidgetContext.Provider>
  );
}

async function loadConfig(server: string): Promise<WidgetConfig> {
  const response = await fetch(`${server}/widget/config.json`);
  if (!response.ok) throw new Error(`The configuration answered ${response.status}`);
  return (await response.json()) as WidgetConfig;
}
