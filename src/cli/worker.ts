import { tileService } from '../jobs/prepare.ts';
import { serveInNode } from '../workers/node.ts';

serveInNode(tileService);
