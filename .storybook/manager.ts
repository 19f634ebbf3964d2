import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { brandFor } from './brand.js';

addons.setConfig({ theme: brandFor('light') });

addons.register('agent-chat-elements/theme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }) => api.setOptions({ theme: brandFor(globals.theme) }));
});
