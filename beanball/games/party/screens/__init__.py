"""The party's and the duel's pages."""
