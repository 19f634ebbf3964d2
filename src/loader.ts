// A classic script that starts the module beside it, for portals that allow only a plain <script src>.
const GLOBAL = 'AgentChatElements';

const address = (document.currentScript as HTMLScriptElement | null)?.src;
if (!address) throw new Error('loader.js needs a plain <script src> of its own. As a module, load agent-chat.js.');

// An element with this id would also be a property of the window, though not its own.
if (!Object.hasOwn(window, GLOBAL)) {
  // The query goes along, so that a new ?v= also gets past a cached agent-chat.js.
  const script = new URL(`agent-chat.js${new URL(address).search}`, address);
  Object.assign(window, { [GLOBAL]: import(script.href) });
}
