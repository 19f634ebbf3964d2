/**
 * Runs in the page: opens every card, tab, menu, tooltip and preview of the console. Gives all the text that it saw,
 * and what it found that could run or lead elsewhere.
 */
export async function explore() {
  /** These ask for something or lead to another tab. All other buttons only show something. */
  const ACTS =
    /^(allow|always|deny|stop|send|submit|cancel|skip|delete|clear|close|dismiss|new |import|export|download|copy|load|show (in|task|thinking)|go to|try again|attach|edit|rename|retry|regenerate|undo|hide|collapse|refresh|reconnect|good|bad|back|notify)/i;
  const SHOWS = 'button, summary, [role=treeitem], [role=row], [aria-expanded=false]';
  const host = document.querySelector('agent-console');
  const [texts, faults] = [new Set(), new Set()];
  const done = (window.explored ??= new WeakSet());
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      const inner = element.shadowRoot ?? element.contentDocument;
      return inner ? [element, ...within(inner)] : [element];
    });
  const all = () => within(host.shadowRoot);

  function inspect(element) {
    const { localName, attributes, childNodes } = element;
    // Highlighting cuts a line into several elements.
    if (element.childElementCount < childNodes.length || element.matches('code, span')) texts.add(element.textContent);
    if (/^(script|object|embed|base|link)$/.test(localName)) faults.add(`<${localName}>`);
    if (localName === 'iframe' && (!element.hasAttribute('sandbox') || element.sandbox.contains('allow-scripts')))
      faults.add('<iframe>');
    for (const { name, value } of attributes) {
      texts.add(value);
      const isLink = /href$|action$/.test(name);
      if (name.startsWith('on') || (isLink && !/^(https?:|mailto:|#)/i.test(value)))
        faults.add(`<${localName} ${name}>`);
    }
  }

  async function settle() {
    for (let quiet = 0, count; quiet < 2;) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      await Promise.all([host.updateComplete, window.loaded()]);
      const elements = all();
      await Promise.all(elements.map((element) => element.updateComplete));
      quiet = elements.length === count ? quiet + 1 : 0;
      count = elements.length;
    }
    all().forEach(inspect);
  }

  const isNew = (element) =>
    !done.has(element) &&
    element.checkVisibility() &&
    !element.matches('[aria-expanded=true], [aria-pressed], [aria-selected=true], details[open] > *') &&
    !/Load (image )?from/.test(element.textContent + element.ariaLabel) &&
    (element.ariaExpanded || !ACTS.test((element.ariaLabel ?? element.textContent).trim()));

  async function openAll(root) {
    for (let round = 0; round < 8; round++) {
      const buttons = within(root).filter((element) => element.matches(SHOWS) && isNew(element));
      if (!buttons.length) return;
      for (const button of buttons) {
        if (!button.isConnected || button.ariaExpanded === 'true') continue;
        const owner = button.getRootNode().host;
        done.add(button);
        button.dispatchEvent(new PointerEvent('pointerup'));
        // A suggestion is text to send.
        if (owner.localName === 'agent-message' && button.textContent.includes('suggestions')) continue;
        button.click();
        // What only one at a time can show has to be seen before the next.
        if (button.matches('[aria-haspopup], [role=combobox]') || owner.localName === 'agent-artifact-card')
          await settle();
        else await owner.updateComplete;
        within(owner.shadowRoot).forEach(inspect);
      }
      await settle();
      for (const element of all()) if (element.matches('dialog:modal')) element.close();
    }
  }

  await settle();
  const composer = all().find((element) => element.matches('agent-composer'));
  const input = within(composer.shadowRoot).find((element) => element.matches('textarea'));
  for (const value of input ? ['/', '', '@', ''] : []) {
    input.focus();
    input.value = value;
    input.setSelectionRange(value.length, value.length);
    input.dispatchEvent(new InputEvent('input', { bubbles: true }));
    await settle();
  }
  await openAll(composer.shadowRoot);
  const tabs = [...host.shadowRoot.querySelectorAll('[role=tab]')];
  for (const tab of [...tabs.slice(1), tabs[0]]) {
    tab.click();
    await settle();
    await openAll(host.shadowRoot.getElementById(tab.getAttribute('aria-controls')));
  }
  for (let press = 0; press < 2; press++) {
    host.dispatchEvent(new KeyboardEvent('keydown', { key: 'k', ctrlKey: true }));
    await settle();
  }
  return { text: [...texts].join('\n'), faults: [...faults] };
}
