import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { brandFor } from './brand.js';

addons.setConfig({
  theme: brandFor('light'),
  layoutCustomisations: {
    // The player and the theme builder have controls of their own.
    showPanel: ({ index, storyId }, shown) => shown && !index?.[storyId]?.tags.includes('tool'),
  },
});

addons.register('agent-chat-elements/theme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }) => api.setOptions({ theme: brandFor(globals.theme) }));
});
