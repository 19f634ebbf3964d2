import { simulateCsc } from '../csc-simulator.js';
import { adapterContract } from './suite.js';

adapterContract('csc', simulateCsc);
