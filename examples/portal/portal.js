const root = document.documentElement;
const agent = document.querySelector('[protocol]');
const darkButton = document.querySelector('#dark');

const prompts = {
  en: ['Fix the checkout total', 'Show me your tools', 'Ask me a question', 'Run into an error'],
  'zh-CN': ['修复结算总价', '展示各类工具', '向我提问', '模拟一次错误'],
};

function applyChoices() {
  root.lang = sessionStorage.lang ?? (navigator.language.startsWith('zh') ? 'zh-CN' : 'en');
  for (const element of document.querySelectorAll('[data-zh]')) {
    element.dataset.en ??= element.textContent.trim();
    element.textContent = element.dataset[root.lang === 'en' ? 'en' : 'zh'];
  }
  agent.prompts = prompts[root.lang];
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
document.querySelector('#reset').onclick = () => agent.controller.reset();
applyChoices();
if (agent.matches('agent-console')) agent.options = { samples: root.lang === 'en' ? 'en' : 'zh' };
