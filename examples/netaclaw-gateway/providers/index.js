import { describeModel } from '../helpers.js';
import { startScriptedModel } from '../scripted/server.js';
import { anthropic } from './anthropic.js';
import { deepseek } from './deepseek.js';
import { openai } from './openai.js';

const providers = new Map([
  ['anthropic', { connect: anthropic, keyName: 'ANTHROPIC_API_KEY', standsIn: 'claude-sonnet-5' }],
  ['openai', { connect: openai, keyName: 'OPENAI_API_KEY', standsIn: 'gpt-5.5' }],
  ['deepseek', { connect: deepseek, keyName: 'DEEPSEEK_API_KEY', standsIn: 'deepseek-flash' }],
]);

/**
 * The model that the environment asks for. Without MODEL it is the scripted one, whatever keys are set.
 *
 * `respond` streams one call, appends a complete reply to the transcript, and gives `{ calls, usage, cutShort }`.
 * `toResults` turns tool results into entries for the transcript.
 */
export async function chooseModel({ MODEL, PROVIDER, CONTEXT_WINDOW, THINKING_LEVELS, ...env }) {
  const chosen = providers.get(PROVIDER || (MODEL ? describeModel(MODEL).provider : 'anthropic'));
  if (!chosen) throw new Error(`Set PROVIDER to one of: ${[...providers.keys()].join(', ')}.`);
  const model = describeModel(MODEL || chosen.standsIn, {
    contextWindow: CONTEXT_WINDOW ? Number(CONTEXT_WINDOW) : undefined,
    thinkingLevels: THINKING_LEVELS?.split(','),
  });
  const apiKey = MODEL ? env[chosen.keyName] : 'scripted-model-key';
  if (!apiKey) throw new Error(`Set ${chosen.keyName} to use ${MODEL}.`);
  const client = MODEL ? { apiKey } : { apiKey, baseURL: await startScriptedModel() };
  return {
    model,
    ...chosen.connect(model, client),
    // Some providers quote the key that they refuse.
    explain: (error) => String(error.error?.error?.message ?? error.message).replaceAll(apiKey, '…'),
  };
}
