import { randomBytes } from 'node:crypto';
import { startGateway } from './gateway.js';
import { chooseModel } from './providers/index.js';

const { env } = process;
const token = env.GATEWAY_TOKEN || randomBytes(24).toString('base64url');

try {
  const provider = await chooseModel(env);
  const { url } = await startGateway({ provider, token, port: Number(env.PORT ?? 4180) });
  console.log(`${provider.model.id}${env.MODEL ? '' : ' (scripted)'} is at ${url}/`);
  if (!env.GATEWAY_TOKEN) console.log(`Sign in with: ${token}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
