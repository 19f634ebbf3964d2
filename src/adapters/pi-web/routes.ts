import type { Json, JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { HttpRequest } from '../shared/http.js';

/** A method and a path under the endpoint, such as `GET /api/sessions/{sessionId}/messages`. */
export type Route =
  | string
  | {
      readonly route: string;
      /** Turns the adapter's parameters into the server's. */
      readonly send?: (parameters: JsonObject) => JsonObject;
      /** Turns the server's JSON reply into the adapter's. */
      readonly read?: (reply: Json | undefined) => Json | undefined;
    };

export const DEFAULT_ROUTES = {
  chat: 'POST /api/chat',
  pause: 'POST /api/chat/pause',
  continue: 'POST /api/chat/continue',
  artifacts: 'GET /api/artifacts',
  artifactContent: 'GET /api/artifacts/{id}/content',
};

/** The routes that have no default. What each is for exists only if it is given. */
const HOST_ROUTES = [
  'history',
  'pendingQuestion',
  'sessions',
  'createSession',
  'renameSession',
  'deleteSession',
  'models',
  'switchModel',
  'approval',
] as const;

export type RouteName = keyof typeof DEFAULT_ROUTES | (typeof HOST_ROUTES)[number];

export type Routes = { readonly [Name in RouteName]?: Route };

const ROUTE = /^(GET|POST|PUT|PATCH|DELETE) (\/[^?#\s]*)$/;

const spelled = (route: Route): Exclude<Route, string> => (typeof route === 'string' ? { route } : route);

export function checkRoutes(routes: Routes): void {
  const names = [...Object.keys(DEFAULT_ROUTES), ...HOST_ROUTES];
  for (const [name, route] of Object.entries(routes)) {
    if (!names.includes(name))
      throw new AgentError('configuration', `"routes.${name}" is none of: ${names.join(', ')}.`);
    if (route && !ROUTE.test(spelled(route).route)) {
      throw new AgentError(
        'configuration',
        `"routes.${name}" must be a method and a path, such as "GET /api/sessions".`,
      );
    }
  }
}

/** Parameters that the path does not name go into the query of a GET or DELETE, and else into the body. */
export function toRequest(route: Route, given: JsonObject): [path: string, request: Omit<HttpRequest, 'signal'>] {
  const { route: line, send } = spelled(route);
  const [, method, template = ''] = ROUTE.exec(line) ?? [];
  const rest = { ...(send?.(given) ?? given) };
  const parameters = { ...given, ...rest };
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = parameters[name];
    // Dots would lead to another route, however they are encoded.
    if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
      throw new AgentError('configuration', `"${line}" has no usable value for {${name}}.`);
    }
    delete rest[name];
    return encodeURIComponent(value);
  });
  const inQuery = method === 'GET' || method === 'DELETE';
  return [path, inQuery ? { method, query: rest as HttpRequest['query'] } : { method, body: rest }];
}

export const readReply = (route: Route, reply: Json | undefined): Json | undefined =>
  (spelled(route).read ?? ((same) => same))(reply);
