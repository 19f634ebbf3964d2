import { simulatePi } from '../pi-simulator.js';
import { adapterContract } from './suite.js';

adapterContract('pi', simulatePi);
