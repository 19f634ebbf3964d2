// In a project of your own, import these from 'agent-chat-elements/server'.
export * from '../../dist/server/index.js';
