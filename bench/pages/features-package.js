import '../../dist/components/console/define.js';
import { enterConsole } from './features-driver.js';

enterConsole();
