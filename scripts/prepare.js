import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

// npm runs "prepare" after every install in a checkout, where a build would only cost time. It is needed when another
// project installs this one from Git or from a folder. "npm pack" builds through "prepack".
const project = process.env.npm_config_local_prefix;

if (project && realpathSync(project) !== realpathSync('.')) execSync('npm run build', { stdio: 'inherit' });
