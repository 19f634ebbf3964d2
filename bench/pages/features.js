import { enterConsole } from './features-driver.js';

enterConsole();
