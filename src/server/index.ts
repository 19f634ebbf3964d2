export { startRelay, type Relay, type RelayOptions } from './relay/relay.js';
export type { RelayBackend } from './relay/policies.js';
export * from './thinking/index.js';
export * from './todos/index.js';
