import { examinerService } from '../doctor/examine.ts';
import { serveInNode } from '../workers/node.ts';

serveInNode(examinerService);
