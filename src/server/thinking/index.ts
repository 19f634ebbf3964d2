export { anthropicThinking, fromAnthropicModel, type AnthropicModel, type AnthropicThinking } from './anthropic.js';
export { resolveThinkingLevel, type ThinkingChoices } from './levels.js';
export { describeModel, type ModelProfile } from './models.js';
export { deepseekThinking, openaiThinking, type DeepseekThinking, type OpenaiThinking } from './openai.js';
