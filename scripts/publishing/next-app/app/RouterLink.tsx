'use client';

export { default as RouterLink } from 'next/link';
