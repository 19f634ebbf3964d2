import { simulateCodex } from '../codex-simulator.js';
import { adapterContract } from './suite.js';

adapterContract('codex', simulateCodex);
