<!-- The number beside Repeated rules. -->
<script lang="ts"></script>
