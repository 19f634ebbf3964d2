const root = document.documentElement;
const agent = document.querySelector('agent-chat, agent-provider');
const darkButton = document.querySelector('#dark');

function applyChoices() {
  root.lang = sessionStorage.lang ?? (navigator.language.startsWith('zh') ? 'zh-CN' : 'en');
  for (const element of document.querySelectorAll('[data-zh]')) {
    element.dataset.en ??= element.textContent.trim();
    element.textContent = element.dataset[root.lang === 'en' ? 'en' : 'zh'];
  }
  // The elements follow the page's `lang` and `color-scheme` by themselves.
  root.style.colorScheme = sessionStorage.scheme ?? '';
  darkButton.ariaPressed = sessionStorage.scheme
    ? sessionStorage.scheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
}

function choose(name, value) {
  sessionStorage[name] = value;
  applyChoices();
}

document.querySelector('#language').onclick = () => choose('lang', root.lang === 'en' ? 'zh-CN' : 'en');
darkButton.onclick = () => choose('scheme', darkButton.ariaPressed === 'true' ? 'light' : 'dark');
document.querySelector('#new').onclick = () => agent.controller.reset();
for (const button of document.querySelectorAll('.suggestions button')) {
  button.onclick = () => {
    agent.controller.send(button.textContent);
    document.querySelector('agent-chat, agent-composer').focus();
  };
}
applyChoices();
