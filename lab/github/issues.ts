import { notFound, buildPageReply, buildErrorReply, type Route } from './route.ts';
import type { Issue, State } from './state.ts';

const serializeIssue = ({ author, ...issue }: Issue, { repository }: State) => ({
  ...issue,
  user: { login: author },
  html_url: `http://github.localhost/${repository}/issues/${issue.number}`,
});

const validateLength = ({ title = '', body = '' }) =>
  [...title].length > 256 || [...body].length > 65_536
    ? buildErrorReply(422, 'Validation Failed: too long')
    : undefined;

export const issueRoutes: Route[] = [
  {
    endpoint: 'GET /repos/{owner}/{repo}/issues',
    permission: 'issues',
    handle(call, state) {
      const query = Object.fromEntries(call.url.searchParams);
      const matches = state.issues
        .filter((issue) => [issue.state, 'all'].includes(query.state ?? 'open'))
        .filter(({ author }) => author === (query.creator ?? author))
        .map((issue) => serializeIssue(issue, state));
      return buildPageReply(call, query.direction === 'asc' ? matches : matches.toReversed());
    },
  },
  {
    endpoint: 'POST /repos/{owner}/{repo}/issues',
    permission: 'issues',
    handle({ body, identity }, state) {
      const errorReply = validateLength(body);
      if (errorReply) return errorReply;
      const issue = { number: state.nextId(), author: identity.login, state: 'open', ...body };
      state.issues.push(issue);
      return { status: 201, body: serializeIssue(issue, state) };
    },
  },
  {
    endpoint: 'PATCH /repos/{owner}/{repo}/issues/{issue_number}',
    permission: 'issues',
    handle({ params, body }, state) {
      const issue = state.issues.find(({ number }) => number === Number(params.issue_number));
      return issue ? (validateLength(body) ?? { body: serializeIssue(Object.assign(issue, body), state) }) : notFound;
    },
  },
];
