"""Hosting iKNOW."""
