import type { SystemHealth } from '@regulars/domain/internal';
import { formatNumber } from '@regulars/domain/points';
import { formatRelativeTime } from '@regulars/domain/time';
import { Cable, Cog, DatabaseBackup, HardDrive, type LucideIcon } from 'lucide-react';
import type { StatCardProps } from '../../../patterns/StatCard/StatCard';

type Reading = Required<Pick<StatCardProps, 'value' | 'description' | 'tone'>>;

interface Figure {
  label: string;
  icon: LucideIcon;
  read: (health: SystemHealth) => Reading;
}

const MB = 2 ** 20;
const GB = 2 ** 30;

function formatBytes(bytes: number): string {
  if (bytes < GB) return `${formatNumber(Math.floor(bytes / MB))} MB`;
  return `${formatNumber(Math.floor((bytes / GB) * 10) / 10)} GB`;
}

const NOT_OURS: Reading = {
  value: 'Unknown',
  description: 'Ask whoever runs PostgreSQL',
  tone: 'neutral',
};

const DISK_STATES = {
  ok: { description: 'Enough room', tone: 'positive' },
  low: { description: 'Running low', tone: 'caution' },
  full: { description: 'Nothing can be saved', tone: 'critical' },
} as const;

const BACKUP_STATES = {
  recent: { value: 'None', description: 'Taken every day', tone: 'positive' },
  old: { value: 'None', description: 'Overdue', tone: 'critical' },
  missing: { value: 'None', description: 'None has been taken', tone: 'critical' },
  off: { value: 'Off', description: 'No daily backups are taken', tone: 'neutral' },
  external: NOT_OURS,
} as const;

function readConnections({ brokenConnectionCount: count }: SystemHealth): Reading {
  return count > 0
    ? {
        value: `${formatNumber(count)} broken`,
        description: 'Sales or texts may wait',
        tone: 'critical',
      }
    : { value: 'No errors', description: 'From any outside service', tone: 'positive' };
}

function readJobs({ failingJobs, lateJobCount }: SystemHealth): Reading {
  const count = failingJobs.reduce((sum, job) => sum + job.retrying + job.givenUp, 0);
  const description = lateJobCount > 0 ? `${formatNumber(lateJobCount)} late` : 'None is late';
  const value = count > 0 ? `${formatNumber(count)} failing` : 'No errors';
  return { value, description, tone: count + lateJobCount > 0 ? 'critical' : 'positive' };
}

function readDisk({ disk }: SystemHealth): Reading {
  if (!disk) return NOT_OURS;
  return { value: formatBytes(disk.freeBytes), ...DISK_STATES[disk.state] };
}

function readBackup({ backup: { state, lastAt }, checkedAt }: SystemHealth): Reading {
  const reading = BACKUP_STATES[state];
  return lastAt ? { ...reading, value: formatRelativeTime(lastAt, new Date(checkedAt)) } : reading;
}

export const FIGURES: Figure[] = [
  { label: 'Connections', icon: Cable, read: readConnections },
  { label: 'Background Jobs', icon: Cog, read: readJobs },
  { label: 'Free Disk Space', icon: HardDrive, read: readDisk },
  { label: 'Last Backup', icon: DatabaseBackup, read: readBackup },
];
