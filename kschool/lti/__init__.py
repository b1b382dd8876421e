"""LTI 1.3 and LTI Advantage: launches, deep linking, marks and rosters of a learning platform."""
